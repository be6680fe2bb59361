"""Importing this stops an old Python with a message. It, and each script that imports it, parses on 2.7."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Tumbledown needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
