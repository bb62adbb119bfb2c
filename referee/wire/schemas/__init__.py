"""The schemas of requests, which validate, and of answers, which only describe."""
