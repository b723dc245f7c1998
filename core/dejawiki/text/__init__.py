"""Words, stems and sentences in any language."""
