"""The second paper: class lexicons from the statistics of terms in labelled documents."""
