import pytest

pytest.register_assert_rewrite(
    *(
        f"tests.process.{module}"
        for module in (
            "at_the_table",
            "books",
            "in_bad_weather",
            "in_hard_places",
            "kills",
            "storm",
            "venue",
        )
    )
)
