"""Videos and face captures to training clips."""
