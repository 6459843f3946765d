#!/bin/sh
exec "$(dirname "$0")/flipdeck" studio "$@"
