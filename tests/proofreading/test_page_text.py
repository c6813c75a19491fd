from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from generator.proofreading.page_text import read_pages


def test_a_line_is_read_as_it_is_painted_so_that_two_like_figures_of_a_card_are_told_apart():
    pdf = pikepdf.new()
    page = pdf.add_blank_page()
    page.Resources = Dictionary(
        Font=Dictionary(F=Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Courier))
    )
    painted = [(100, "Tea"), (20, "2"), (200, "2")]
    page.Contents = pdf.make_stream(" ".join(f"BT /F 10 Tf {x} 50 Td ({word}) Tj ET" for x, word in painted).encode())
    pdf.save(data := BytesIO())
    [read] = read_pages(data.getvalue())
    assert read.text.split() == ["Tea", "2", "2"]
    assert [round(box[0]) for letter, box in zip(read.text, read.boxes, strict=True) if letter == "2"] == [20, 200]
