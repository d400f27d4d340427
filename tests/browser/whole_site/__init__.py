"""What crosses screens: whole games, accessibility, languages, old browsers and proxies."""
