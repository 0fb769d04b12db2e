"""The GLOG."""
