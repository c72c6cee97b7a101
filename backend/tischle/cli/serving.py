"""`tischle serve`."""

import logging
from contextlib import suppress
from typing import Annotated

import typer

from tischle.cli.options import Data, fail, read_config
from tischle.config import ignored_variables
from tischle.logs import start_logging

log = logging.getLogger(__name__)


def serve(
    host: Annotated[str | None, typer.Option(help="Address to listen on; all by default.")] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on; 8000 by default.")] = None,
    data: Data = None,
    database: Annotated[
        str | None, typer.Option(help="A postgresql:// address, to share tables among servers.")
    ] = None,
    public_url: Annotated[str | None, typer.Option(help="Address for links and QR codes.")] = None,
    keep_days: Annotated[
        float | None, typer.Option(help="Days to keep a table after its last use; 180 by default.")
    ] = None,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="For trusted networks. Size limits hold.")
    ] = False,
) -> None:
    """Serve the page and the tables. Each option is also a TISCHLE_* variable."""
    # Imported here: the ladder's workers import this module again, and need none of the server.
    from tischle.api.server import run
    from tischle.doctor.machine import at_start
    from tischle.store.base import StoreError
    from tischle.table.chat.errors import SettingError

    config = read_config(
        host=host,
        port=port,
        data=data,
        database=database,
        public_url=public_url,
        keep_days=keep_days,
        no_rate_limits=no_rate_limits or None,
    )
    start_logging(config.log_format)
    for warning in ignored_variables():
        log.warning(warning)
    try:
        with suppress(KeyboardInterrupt):
            run.serve(config, at_start)
    except (StoreError, SettingError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"cannot listen on {config.host}, port {config.port}: {error.strerror}")
