"""Teaching the recogniser's acoustic model to hear in a party, and saving what it learnt as a small patch."""
