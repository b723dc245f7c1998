import pytest

from dejawiki.prose.extract import extract_prose
from dejawiki.prose.lines import redirect_target
from dejawiki.prose.model import Role
from dejawiki.wiki import Site
from tests.core.prose.markup import SENTENCE as LONG
from tests.core.prose.markup import assert_sound

GERMAN = Site("de", (("Datei", 6), ("Kategorie", 14), ("Hilfe", 12)))
TEXT, ITEM, CELL, PARAMETER, QUOTATION, CODE = Role


def read(wikitext, site=GERMAN):
    prose = extract_prose(wikitext, site)
    assert_sound(wikitext, prose)
    assert prose.limit is None
    return prose


def paragraphs(wikitext):
    prose = read(wikitext)
    return list(zip(prose.roles, prose.text.splitlines(), strict=True))


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("Die Mühle [[Datei:M.jpg|mini|Das Rad]] schloss. [[Kategorie:Mühle]]", "Die Mühle schloss."),
        ("a [[File:M.pdf|thumb|the [[wheel]] and [http://x.org race]]] b", "a b"),
        ("a [[Bild:M.jpg|mini|Das Rad]] b\n[[分类:柏林| ]][[分类:德国]]", "a b"),
        ("[[mill|Mills]] and [[wheel]]s, [[:Kategorie:Mühle]]", "Mills and wheels, Kategorie:Mühle"),
        ("see [[Hilfe:Links]], [[Dune: Messiah]] [[fr:Moulin]]", "see Hilfe:Links, Dune: Messiah"),
        ("[[a|b=c]] [[d|e|f]] [[g|''h'' {{i}}]]", "b=c e|f h"),
        ("[http://x.org the site] or [https://y.org] or ftp://z.org/a?b=c, then", "the site or or , then"),
        ("one<br>two<br />three</br>four", "one two three four"),
        ("1990{{ndash}}1995 H<sub>2</sub>O", "1990 1995 H2O"),
        ("soft\nwrapped\n<!-- aside -->\nlines\n\n\nnext   one\t ", "soft wrapped lines\nnext one"),
        ("a<ref name=x>{{cite web|title=T}} }}</ref> b<ref name=x/> c<references />", "a b c"),
        ("a <math>x^{{2}}</math> b <gallery>\nM.jpg|Wheel\n</gallery> c", "a b c"),
        ("__NOTOC__ __KEIN_INHALTSVERZEICHNIS__ __init__ {{PAGENAME}} {{{1|x}}}", "__init__"),
        ("#REDIRECT [[Mill]]", ""),
        ("#WEITERLEITUNG [[Mühle]]\n[[Kategorie:Mühle]]", ""),
        ("caf&eacute; &amp;&nbsp;&#x1F30A; &copyright; AT&T &#42;", "café & 🌊 &copyright; AT&T *"),
        ("'''''both''''' l''''eau''' it's 5\" wide", "both l'eau it's 5\" wide"),
        ("<nowiki>[[not]] {{a}} ''link'' <b>\n* &lt;</nowiki>", "[[not]] {{a}} ''link'' <b> * <"),
        ("put <your name> if a < b > c <tabber>here</tabber>", "put <your name> if a < b > c here"),
        (
            "<languages/>\n<translate>\n<!--T:1-->\nUp <tvar name=1>to</tvar> <tvar|2>it</>\n</translate>",
            "Up to it",
        ),
        ("<div style='x'>one</div><p>two</p>\n----\nthree", "one\ntwo\nthree"),
        ("-{zh-hans:软件; zh-hant:軟體}-和-{水车}-", "软件和水车"),
        ("\ufeffbefore\0after {{a|\0}} \ud800end", "before after end"),
        ("{{Stub}}", ""),
        ("", ""),
    ],
)
def test_markup_leaves_the_words_that_a_reader_sees(wikitext, text):
    assert read(wikitext).text == text


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        (
            "lead\n* one\n#: two\n; term\n:: indented\ntail",
            [
                (TEXT, "lead"),
                (ITEM, "one"),
                (ITEM, "two"),
                (ITEM, "term"),
                (TEXT, "indented"),
                (TEXT, "tail"),
            ],
        ),
        ("<ul><li>one<li>two</ul>after", [(ITEM, "one"), (ITEM, "two"), (TEXT, "after")]),
        (
            '{| class="wide"\n|+ Mills\n!a!!b\n|- style="x"\n| align=left | [[c|d]]||e\nmore\n|}\nafter',
            [(CELL, "Mills"), (CELL, "a"), (CELL, "b"), (CELL, "d"), (CELL, "e more"), (TEXT, "after")],
        ),
        (":{|\n|\n{|\n|in\n|}\nout\n| colspan=2 {{yes}}\n|}", [(CELL, "in"), (CELL, "out")]),
        ("{{start}}\n|- style=x\n|a||b\n{{end}}\nafter", [(CELL, "a"), (CELL, "b"), (TEXT, "after")]),
        ("run:\n make\n  make install\nthen", [(TEXT, "run:"), (CODE, "make make install"), (TEXT, "then")]),
        ("a<pre>\n# x\n  {{y}}\n</pre>b", [(TEXT, "a"), (CODE, "# x {{y}}"), (TEXT, "b")]),
        ('<syntaxhighlight lang="c">a[[0]]</syntaxhighlight>', [(CODE, "a[[0]]")]),
        ("use <code>ls</code> <syntaxhighlight inline>-l</syntaxhighlight>", [(TEXT, "use ls -l")]),
        (f" {LONG}, and {LONG}.\nnext", [(TEXT, f"{LONG}, and {LONG}."), (TEXT, "next")]),
        (f" # {LONG} | tee -a {LONG}.", [(CODE, f"# {LONG} | tee -a {LONG}.")]),
        ("  <p>indented markup</p>", [(TEXT, "indented markup")]),
        (
            "a <blockquote>b\n\n* c\n</blockquote> d",
            [(TEXT, "a"), (QUOTATION, "b"), (QUOTATION, "c"), (TEXT, "d")],
        ),
        ("<poem>\nrow\n row\n</poem>", [(QUOTATION, "row"), (QUOTATION, "row")]),
        (f"a {{{{Note|{LONG}|short}}}} b", [(TEXT, "a"), (PARAMETER, LONG), (TEXT, "b")]),
        (f"{{{{Box\n<!-- c -->\n| name = Mill\n| story =\n {LONG}\n}}}}", [(PARAMETER, LONG)]),
        (f"{{{{Note|{LONG} = [[a|b]]}}}}", [(PARAMETER, f"{LONG} = b")]),
        (f"{{{{Box|{{{{Quote|text={LONG}|author=A}}}}}}}}", [(QUOTATION, LONG)]),
        (f"{{{{Note|\n# {LONG}\n# {LONG}\n}}}}", [(ITEM, LONG), (ITEM, LONG)]),
        (f"{{{{RootCmd|{LONG}}}}}", [(CODE, LONG)]),
        (f"a{{{{cite book|quote={LONG}}}}}{{{{efn|{LONG}}}}} {{{{Box|caption={LONG}}}}}", [(TEXT, "a")]),
        ("{{Film|cast=" + "[[Ann Lee]], Bo Kim<br>" * 10 + "}}", []),
    ],
)
def test_each_paragraph_has_its_role(wikitext, expected):
    assert paragraphs(wikitext) == expected


def test_a_parameter_in_a_script_without_spaces_is_prose():
    text = "这座水车建于十七世纪初期当地农民在此后两百年间一直用它来磨小麦和大麦"
    assert paragraphs(f"{{{{注意|{text}}}}}") == [(PARAMETER, text)]


@pytest.mark.parametrize(
    "opener",
    ["''", "'''", "{{a|", "[[a|", "[http://x.org ", "<ref>", "<!--", "<nowiki>", "<blockquote>", "\n{|\n|"],
)
def test_markup_left_open_does_not_hide_the_next_section(opener):
    prose = read(f"== One ==\nfirst {opener}words\n\n== Two ==\n{LONG}")
    assert prose.text.endswith(f"\n{LONG}")
    assert prose.roles[-1] == TEXT
    assert prose.section(prose.text.index(LONG)) == "Two"


def test_headings_name_sections_and_are_not_prose():
    prose = read("lead\n== ''Old'' [[mill|Mill]] &amp; race == <!--T:2-->\na\n=== Empty ===\n<h2>Last</h2>b")
    assert prose.text == "lead\na\nb"
    assert [prose.section(at) for at in (0, 5, 7)] == ["", "Old Mill & race", "Last"]


def test_windows_line_ends_give_the_same_prose():
    wikitext = f"== A ==\nsoft\nwrap\n\n* item\n code\n{{|\n|cell\n|}}\n{{{{Note\n|{LONG}\n}}}}\n"
    unix, windows = read(wikitext), read(wikitext.replace("\n", "\r\n"))
    assert (windows.text, windows.roles, windows.sections) == (unix.text, unix.roles, unix.sections)


@pytest.mark.parametrize(
    ("wikitext", "target"),
    [
        ("#redirect:[[Old_Mill#History]] {{R}}", "Old Mill"),
        ("#перенаправление [[Мельница]]\r\n", "Мельница"),
        ("#Visit [[Old Mill]]", None),
        ("#Открыть [[мельницу]] утром", None),
    ],
)
def test_a_redirect_is_told_from_a_numbered_list(wikitext, target):
    assert redirect_target(wikitext) == target
