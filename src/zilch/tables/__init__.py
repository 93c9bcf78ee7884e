"""Tables: seats, dice and bots around any game. Every change is stored before it is answered."""
