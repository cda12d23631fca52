"""Part II: emotion vectors by Doc2Vec, and their components (Plisiecki and Sobieszek 2024)."""
