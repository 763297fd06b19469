"""What may be said at any question: rulings, and questions to the host."""
