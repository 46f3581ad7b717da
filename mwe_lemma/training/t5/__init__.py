"""Fine-tuning a model of the T5 family, as the Polish paper does."""
