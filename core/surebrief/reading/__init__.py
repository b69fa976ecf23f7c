"""Turning files, folders, URLs and streams into documents. The formats themselves are plugins."""

from surebrief.pipeline.components import Reader
from surebrief.reading.addresses import full_address, is_address
from surebrief.reading.archives import Archive
from surebrief.reading.decoding import decode
from surebrief.reading.loading import read, read_bytes, worth_reading
from surebrief.reading.reader import MAX_FILE_BYTES, TooLargeError
from surebrief.reading.records import Record, read_records

__all__ = [
    "MAX_FILE_BYTES",
    "Archive",
    "Reader",
    "Record",
    "TooLargeError",
    "decode",
    "full_address",
    "is_address",
    "read",
    "read_bytes",
    "read_records",
    "worth_reading",
]
