"""Silver from the links of Wikipedia, as in section 4.1 of the Polish paper."""
