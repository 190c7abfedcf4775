"""Pays a refund only if a person approves it: python gate.py ORDER CENTS

Kill it at any point and run it again. It finds the same card, and never pays twice.
"""

import argparse
import json
import sys

from client import bearer, connect, retry
from countersign.v1 import interaction_pb2 as model
from countersign.v1 import interaction_service_pb2 as api
from countersign.v1.interaction_service_pb2_grpc import InteractionServiceStub


def refund(order: str, cents: int) -> None:
    """The tool. Yours would call the payment provider."""
    print(f"refunded {cents} cents for order {order}")


def gate(order: str, cents: int) -> None:
    cards, auth = InteractionServiceStub(connect()), bearer()
    action = model.ToolAction(
        tool="refund", arguments_json=json.dumps({"order": order, "cents": cents})
    )
    question = model.Confirmation(prompt=f"Refund order {order}?", tool_action=action)
    # The request id comes from the work itself, so the server remembers the card for us. After
    # seven days it forgets the id, and the external key then refuses a second card.
    key = f"refund/{order}"
    ask = api.CreateInteractionRequest(
        interaction=model.Interaction(confirmation=question, external_key=key, skip_wake=True),
        request_id=key,
    )
    card = retry(lambda: cards.CreateInteraction(ask, metadata=auth, timeout=30)).interaction

    print(f"waiting for {card.id}", flush=True)
    wait = api.WaitInteractionRequest(interaction_id=card.id)
    while card.status == model.INTERACTION_STATUS_PENDING:
        card = retry(lambda: cards.WaitInteraction(wait, metadata=auth, timeout=70)).interaction
    if card.status != model.INTERACTION_STATUS_ACCEPTED:
        sys.exit(f"not refunding: {card.display.badge}")

    # A claim succeeds once. If its answer is lost, the board is asked what happened.
    claim = api.ClaimToolActionRequest(interaction_id=card.id)
    approved = retry(lambda: cards.ClaimToolAction(claim, metadata=auth, timeout=30)).tool_action
    refund(**json.loads(approved.arguments_json))
    report = api.ReportToolActionRequest(
        interaction_id=card.id, state=model.TOOL_ACTION_STATE_EXECUTED, request_id=f"{key}/report"
    )
    retry(lambda: cards.ReportToolAction(report, metadata=auth, timeout=30))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("order")
    parser.add_argument("cents", type=int)
    gate(**vars(parser.parse_args()))
