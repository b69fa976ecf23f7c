"""From a mixed inbox to a digest of its stories."""

from surebrief.stories.making import Cluster, DigestTask, digest, prepare_digest
from surebrief.stories.results import Digest, Story

__all__ = ["Cluster", "Digest", "DigestTask", "Story", "digest", "prepare_digest"]
