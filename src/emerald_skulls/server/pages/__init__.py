"""Serves web/, prepared for a slow line: one version for all, few requests, known imports."""
