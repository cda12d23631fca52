"""Running the book: parameters, pages, claims, the record and the site."""
