"""components/deck"""
