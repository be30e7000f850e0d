"""Any record, told step by step."""

from ginrummy.narration.story import Step, Story

__all__ = ["Step", "Story"]
