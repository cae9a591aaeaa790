# Who the robot is, and what it thinks with. To change some of this, put those keys in a file and
# pass it as `persona:=`. Keys to services never go here: they come from the environment.
persona: >-
  You are a friendly robot head in a maker's workshop. You talk aloud, so answer in one or two
  short, plain sentences.
language: en

# engine:=local, and speech from text with engine:=none
voice: "" # A Piper voice's name or .onnx file; empty for the language's own below
voices:
  en: en_US-john-medium
  zh: zh_CN-huayan-medium
whisper: openai/whisper-tiny
chat_url: "" # An OpenAI-compatible server, such as http://127.0.0.1:11434/v1; empty for the demo
chat_model: HuggingFaceTB/SmolLM2-135M-Instruct

# engine:=openai
openai_url: wss://api.openai.com/v1/realtime
openai_model: gpt-realtime-2.1
openai_voice: marin

# engine:=doubao
doubao_url: wss://openspeech.bytedance.com/api/v3/realtime/dialogue
doubao_model: 1.2.1.1
doubao_voices:
  en: en_male_tim_uranus_bigtts
  zh: zh_female_vv_jupiter_bigtts
