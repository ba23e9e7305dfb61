from threshold_lab import browser_code


def test_plotly_starts_no_kind_of_chart_beyond_its_core():
    assert browser_code.plotly_script().count(".register([])") == 1
