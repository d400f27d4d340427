"""Prepares the files of web/ for a slow line: one version for all, few requests, known imports."""
