"""A report: laid out once, for the terminal, the HTML file and the lab page alike."""
