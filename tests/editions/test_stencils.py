"""A solid drawing that has become pixels is fit for a press that refuses transparency."""

from tests.pictures.gallery import WHITE, bitmap_sizes, colour_at, drawing_on, gallery, svg
from tests.support import needs_profile

PRINTER = {"templates/printers/opaque.yaml": "title: Opaque\ntransparency: false\n"}
RING = '<mask id="m"><circle cx="50" cy="35" r="23" stroke="white" stroke-width="14"/></mask>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="5"/></filter>'


@needs_profile
def test_a_masked_shape_keeps_its_hole(studio):
    gallery(studio, {"a.svg": svg(RING + '<rect width="100" height="70" mask="url(#m)"/>')}, PRINTER)
    pdf = studio.pdf("press/opaque/cartes.pdf", printers=["opaque"])
    assert len(bitmap_sizes(pdf)) == 1
    assert colour_at(drawing_on(pdf), 50, 35) == WHITE
    assert max(colour_at(drawing_on(pdf), 50, 12)) < 60


@needs_profile
def test_a_blur_over_the_page_is_still_refused(studio):
    gallery(studio, {"a.svg": svg(BLUR + '<circle cx="50" cy="35" r="20" filter="url(#f)"/>')}, PRINTER)
    assert [fault.code for fault in studio.faults(editions=["press"], printers=["opaque"])] == ["transparency"]
