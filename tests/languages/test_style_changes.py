import json

import pytest
from click.testing import CliRunner

from dejawiki.errors import InputError
from dejawiki.style.changes import find_style_changes
from dejawiki.style.page import MOST_CHARACTERS, style_of_page
from dejawiki.style.published import segment_similarities
from dejawiki.text.document import analyse
from dejawiki.text.language import language
from dejawiki.wiki import Site
from dejawiki_service.cli import main

SOBER = [
    "The mill was built on the east bank of the river. The wheel of the mill was made of oak from "
    "the valley. The stones were brought from a quarry in the north. The first miller was the son of "
    "a farmer in the village.",
    "The mill was sold to the village at the end of the century. The roof was replaced in the same "
    "year. The wheel was repaired by a carpenter from the town. The cost of the work was paid by the "
    "farmers of the valley.",
    "The river was the main source of power in the valley. The water was led to the wheel by a "
    "channel of stone. The channel was cleaned in the spring of each year. The level of the water "
    "was recorded by the miller.",
    "The flour was carried to the town by boat. The boats were loaded at a quay on the bank of the "
    "river. The trade was reduced by the opening of the railway. The last boat was sold to a farmer "
    "in the village.",
    "The mill was closed at the end of the war. The stones were moved to a museum in the town. The "
    "wheel was left in the channel for many years. The building was used as a store by the farmers "
    "of the village.",
    "The mill was restored by the village in the last years of the century. The wheel was rebuilt "
    "with oak from the valley. The stones were returned by the museum. The building is open to "
    "visitors in the summer.",
]
GUSHING = (
    "Honestly, you won't believe how amazing our brand-new weekend packages are! Why not grab your "
    "friends, hop on a bike, and treat yourselves? We've got yummy snacks, you'll love our "
    "super-friendly guides, and it's only $19.99! Don't wait, because you really can't afford to "
    "miss out! So what are you waiting for? Call us now, and we'll throw in a free mug (while "
    "supplies last)!"
)
ONE_HAND = "\n\n".join(SOBER)


def with_insert(insert):
    return "== 🌊 Mill ==\n" + "\n\n".join([*SOBER[:3], insert, *SOBER[3:]])


def style(text, *flags):
    result = CliRunner().invoke(main, ["style", "-", *flags], input=text)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_paragraph_in_another_hand_is_located_in_the_wikitext():
    insert = GUSHING.replace("bike", "[[Bicycle|bike]]")
    text = with_insert(insert)
    (stretch,) = style_of_page(text, Site())
    assert (text[slice(*stretch.span)], stretch.text) == (insert, GUSHING)
    assert stretch.score > 0.5


def test_a_text_in_one_hand_gets_nothing():
    assert style_of_page(ONE_HAND, Site()) == []
    assert style(ONE_HAND) == "No stretch is written unlike the rest.\n"


@pytest.mark.parametrize("quoted", ["<blockquote>{}</blockquote>", '"{}"', "“{}”", "„{}“"])
def test_a_quotation_is_meant_to_be_in_another_hand(quoted):
    assert style_of_page(with_insert(quoted.format(GUSHING)), Site()) == []


@pytest.mark.parametrize("text", ["", "{{Stub}}", f"{SOBER[0][:49]} {GUSHING}"])
def test_a_short_text_is_not_called_clean(text):
    assert "too little prose" in style(text)
    assert json.loads(style(text, "--json")) == {"stretches": []}


@pytest.mark.parametrize("code", ["en", "zh", "xx"])
@pytest.mark.parametrize("sentence", ["Same again. ", "水车很旧。", "7\n"])
def test_a_text_of_one_repeated_sentence_has_no_change(code, sentence):
    assert find_style_changes(analyse(sentence * 30, language(code))) == []


def test_the_command_speaks_only_where_the_index_has_no_source(index_of):
    text = with_insert(GUSHING)
    index_of({"Offers": GUSHING, "Mill": text})
    assert json.loads(style(text, "--json", "--title", "Mill")) == {"stretches": []}
    assert "also in Offers" in style(text, "--title", "Mill")


def test_a_page_is_not_its_own_source(index_of):
    text = with_insert(GUSHING)
    index_of({"Mill": text})
    (stretch,) = json.loads(style(text, "--json", "--title", "Mill"))["stretches"]
    assert stretch["text"] == text[slice(*stretch["span"])] == GUSHING


def test_the_terminal_gets_text_and_no_escape_codes(tmp_path):
    shown = style(with_insert(GUSHING.replace("yummy", "[red]\x1b[2J")))
    assert "Honestly" in shown
    assert "\x1b" not in shown
    assert not (tmp_path / "data").exists()


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit for style"):
        style_of_page("a" * (MOST_CHARACTERS + 1), Site())


def test_the_published_method_gives_the_other_hands_segment_the_lowest_cosine():
    document = analyse("\n".join([*SOBER[:3], GUSHING, *SOBER[3:]]), language("en"))
    segments = segment_similarities(document)
    assert [first for (first, _), _ in segments[1:]] == [after for (_, after), _ in segments[:-1]]
    oddest, _ = min(segments, key=lambda segment: segment[1])
    assert "waiting" in document.text[slice(*document.span(*document.sentences[list(oddest)]))]
