"""How long a board of 8.6 million pixels takes to trace."""

from editor.image_files import pixels_of
from model.geometry.tracing.tracer import TraceSettings, trace
from tests.model.geometry.tracing.boards import as_jpeg, drawn, matched_kinds


def test_tracing_a_large_board(benchmark):
    pixels = pixels_of(as_jpeg(drawn().scaled(3600, 2400), 80))
    tracing = benchmark.pedantic(trace, (pixels, TraceSettings()), rounds=3)
    assert all(matched_kinds(tracing, scale=6))
