"""What happened as sentences, and the catalogues that say them in other languages."""
