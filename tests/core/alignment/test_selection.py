from dejawiki.alignment.selection import settle

COPY = (40, 55, 100, 115)


def test_a_box_on_the_same_subject_does_not_swallow_a_copy():
    assert settle([COPY], [(0, 100, 60, 190)], 200) == [COPY]


def test_a_summary_takes_in_what_it_quotes():
    assert settle([COPY], [(0, 100, 0, 700)], 200) == [(0, 100, 0, 700)]


def test_boxes_that_overlap_on_both_sides_join():
    assert settle([], [(0, 60, 0, 60), (50, 110, 50, 110)], 200) == [(0, 110, 0, 110)]


def test_a_box_with_another_source_yields_the_words_that_are_taken():
    assert settle([COPY], [(50, 110, 300, 360)], 200) == [COPY, (55, 110, 300, 360)]


def test_of_two_sources_for_the_same_words_the_better_stays():
    assert settle([], [(0, 60, 300, 360), (5, 65, 0, 60)], 200) == [(0, 60, 300, 360)]
