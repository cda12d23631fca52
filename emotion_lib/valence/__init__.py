"""Part I: a recurrent model of valence, and what its weights say (Wu and Jiang 2019)."""
