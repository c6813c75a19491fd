"""components/sheet"""
