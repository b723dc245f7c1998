"""How much wikitext is read. Each limit lies far above what real pages need."""

LONGEST_PAGE = 4 * 1024 * 1024
"""In characters. MediaWiki allows 2 MB unless told otherwise."""
DEEPEST_NESTING = 30
"""The tokenizer stops recursing at 33 templates."""
MOST_UNCLOSED = 100
MOST_PARAMETERS = 20_000
"""In one template with all that it holds, which bounds the tokens of one call."""
LONGEST_WORD = 2000

TOO_LONG = f"the text is longer than {LONGEST_PAGE:,} characters"
TOO_DEEP = f"templates or links are nested more than {DEEPEST_NESTING} deep"
TOO_MANY_UNCLOSED = f"more than {MOST_UNCLOSED} templates or links are left unclosed"
TOO_MANY_PARAMETERS = f"a template has more than {MOST_PARAMETERS:,} parameters"
ENDLESS_WORD = f"a word is longer than {LONGEST_WORD:,} characters"
