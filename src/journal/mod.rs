//! Durable records of finished work, for counts that take days.
