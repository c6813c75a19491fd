"""components/booklet"""
