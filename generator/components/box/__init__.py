"""components/box"""
