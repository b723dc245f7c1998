"""A small wiki about an imaginary valley, and a draft that copies one paragraph and rewrites another."""

from pathlib import Path

WIKI = Path(__file__).with_name("wiki.xml")
DRAFT = Path(__file__).with_name("draft.wiki")
DRAFT_TITLE = "Old Mill"
