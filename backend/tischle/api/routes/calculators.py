"""A route for each of the games' calculators, which need no table."""

from typing import Any

from fastapi import APIRouter

from tischle.api.errors import documented
from tischle.games.base import Calculator
from tischle.games.registry import GAMES
from tischle.model import Model


def calculator_routes() -> APIRouter:
    router = APIRouter()
    for name, game in GAMES.items():
        for calculator in game.calculators:
            _add(router, name, calculator)
    return router


def _add(router: APIRouter, game: str, calculator: Calculator[Any]) -> None:
    async def calculate(body: Model) -> Model:
        return calculator.answer(body)

    # FastAPI reads the body's model from the signature.
    calculate.__annotations__["body"] = calculator.question_type
    router.post(
        f"/api/{game}/{calculator.name}",
        name=f"{game}_{calculator.name}",
        description=calculator.answer.__doc__,
        tags=[game],
        response_model=calculator.answer_type,
        responses=documented(),
    )(calculate)
