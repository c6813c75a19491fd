"""The kinds of block. Each has one file or folder here, and a template under templates/blocks/."""

from generator.blocks import card, contents, diagram, entries, example, image, note, odds, plan, table, tally, text
from generator.model.block import Block

# A block is of the first kind that is among its keys. `text` comes last, since other blocks have a key of that name.
BLOCK_KINDS: tuple[type[Block], ...] = (
    table.TableBlock,
    entries.EntriesBlock,
    example.ExampleBlock,
    note.NoteBlock,
    diagram.DiagramBlock,
    plan.PlanBlock,
    odds.OddsBlock,
    tally.TallyBlock,
    card.CardBlock,
    card.CardsBlock,
    image.ImageBlock,
    contents.ContentsBlock,
    text.TextBlock,
)
