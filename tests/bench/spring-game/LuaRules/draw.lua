-- Steps follow each other as fast as they can be computed.
Spring.SendCommands("setmaxspeed 10000")
Spring.SendCommands("setminspeed 10000")
