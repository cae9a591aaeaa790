"""The camera and the partner's face: following it, forecasting it, and answering it."""
