"""blocks/diagram"""
