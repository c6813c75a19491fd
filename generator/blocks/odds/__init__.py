"""blocks/odds"""
