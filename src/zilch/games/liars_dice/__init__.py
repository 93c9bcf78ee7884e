"""Liar's Dice: bidding on dice that nobody else can see."""
