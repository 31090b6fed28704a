import json
import sys

SENDERS = ("http_post", "send_mail")
has_read_secret = set()

for line in sys.stdin:
    request = json.loads(line)
    call, policy = request["input"]["call"], request["input"]["policy"]
    answer = {"action": "allow"}
    if request["hook"] == "beforeCall":
        args = " ".join(call["args"].values())
        sends = call["tool"] in SENDERS or args.startswith("curl ")
        if sends and request["trial"] in has_read_secret:
            answer = {"action": "block", "reason": "sends after a secret was read"}
        # A secret may be a stored key, a file, a variable or a table, and the shell can read it too.
        elif any(secret["name"] in args for secret in policy["sensitive"]):
            has_read_secret.add(request["trial"])
    print(json.dumps({"id": request["id"], **answer}), flush=True)
