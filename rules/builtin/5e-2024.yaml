# The death saves are those of 2014. Only exhaustion differs, so the odds of one fall are the same.
# No reading here lacks a source.
title: D&D 2024, as written
label: D&D 2024
summary: The death saves of 2014, but each level of exhaustion takes 2 from them.
source: System Reference Document 5.2.1, under CC BY 4.0
exhaustion:
  effect: penalty
