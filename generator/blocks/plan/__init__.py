"""blocks/plan"""
