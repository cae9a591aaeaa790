# Recognised or spoken words, with the fields of REP-155's hri_msgs/LiveSpeech.

std_msgs/Header header
string incremental  # The words so far
string final        # The whole utterance, once it is complete; empty until then
float64 confidence  # 0 where the engine gives none
string locale
