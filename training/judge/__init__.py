"""Teaching the judge to tell an answer from talk, on looks at many made-up tables."""
