"""How tangled wikitext may be. Each limit lies far above what real pages need."""

DEEPEST_NESTING = 30
"""The tokenizer stops recursing at 33 templates."""
MOST_UNCLOSED = 100
MOST_PARAMETERS = 20_000
"""In one template with all that it holds, which bounds the tokens of one call."""
LONGEST_WORD = 2000

TOO_DEEP = f"Templates or links are nested more than {DEEPEST_NESTING} deep."
TOO_MANY_UNCLOSED = f"More than {MOST_UNCLOSED} templates or links are left unclosed."
TOO_MANY_PARAMETERS = f"A template has more than {MOST_PARAMETERS:,} parameters."
ENDLESS_WORD = f"A word is longer than {LONGEST_WORD:,} characters."
