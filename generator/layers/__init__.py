"""The kinds of layer, of which layouts are made. Each has one file here; `faces` paints a layout on a face."""

from generator.layers import fill, icon, image, pip, row, stack, text, use
from generator.model.layer import Layer

LAYER_KINDS: tuple[type[Layer], ...] = (
    text.TextLayer,
    pip.PipLayer,  # Before `icon` and `image`, which are among its options.
    image.ImageLayer,
    icon.IconLayer,
    fill.FillLayer,
    stack.StackLayer,
    row.RowLayer,
    use.UseLayer,
)
